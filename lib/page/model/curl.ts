/** Inside single quotes a POSIX shell takes every character as it is, except the quote itself. */
function shellQuoted(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

export function curlLine(url: string, json: string): string {
  return `curl ${shellQuoted(url)} -H 'content-type: application/json' -d ${shellQuoted(json)}`;
}
