// Stands where Lambda's runtime does: loads one bundle, and hands it one event at a time.
import { pathToFileURL } from 'node:url';

const [file, name] = process.argv.slice(2);
const handler = (await import(pathToFileURL(file)))[name];

process.on('message', async ({ event, remainingMs }) => {
  const deadline = Date.now() + remainingMs;
  const context = {
    awsRequestId: crypto.randomUUID(),
    getRemainingTimeInMillis: () => deadline - Date.now(),
  };
  const reply = await handler(event, context).then(
    (result) => ({ result }),
    (error) => ({
      error: { errorType: error.name, errorMessage: error.message, trace: error.stack.split('\n') },
    }),
  );
  process.send(reply);
});
process.on('disconnect', () => process.exit());
