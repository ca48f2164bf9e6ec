import { Token } from 'aws-cdk-lib';

const ACCESS = ['iam', 'public'] as const;
const ARCHITECTURES = ['x86_64', 'arm64'] as const;

/** The most children that a Distributed Map runs at once. */
const MAX_CONCURRENCY = 10_000;

export interface SudokuServiceProps {
  /**
   * Who may call the API: callers who sign with IAM, or anyone. The bucket is private either way.
   * @default 'iam'
   */
  readonly access?: (typeof ACCESS)[number];
  /**
   * Shards of one file solved at once. The default fits a new account's limit of 10 concurrent Lambdas.
   * @default 4
   */
  readonly maxConcurrency?: number;
  /**
   * The functions' processor.
   * @default 'x86_64'
   */
  readonly architecture?: (typeof ARCHITECTURES)[number];
  /**
   * Where alarms are sent, once the subscription is confirmed from that address.
   * @default alarms show only in CloudWatch
   */
  readonly alarmEmail?: string;
}

export type Settings = Required<Omit<SudokuServiceProps, 'alarmEmail'>> & SudokuServiceProps;

function refuse(name: keyof SudokuServiceProps, expected: string, value: unknown): never {
  throw new Error(`${name} must be ${expected}, not ${JSON.stringify(value)}.`);
}

/** Props may come from the command line or from JavaScript, so their types are checked here too. */
export function settingsFrom(props: SudokuServiceProps): Settings {
  const { access = 'iam', maxConcurrency = 4, architecture = 'x86_64', alarmEmail } = props;
  if (!ACCESS.includes(access)) refuse('access', ACCESS.join(' or '), access);
  if (!ARCHITECTURES.includes(architecture)) refuse('architecture', ARCHITECTURES.join(' or '), architecture);
  if (!Number.isInteger(maxConcurrency) || maxConcurrency < 1 || maxConcurrency > MAX_CONCURRENCY) {
    refuse('maxConcurrency', `a whole number from 1 to ${MAX_CONCURRENCY}`, maxConcurrency);
  }
  if (
    alarmEmail !== undefined &&
    !Token.isUnresolved(alarmEmail) &&
    !/^[^\s@,]+@[^\s@,]+$/.test(alarmEmail)
  ) {
    refuse('alarmEmail', 'one e-mail address', alarmEmail);
  }
  return { access, maxConcurrency, architecture, alarmEmail };
}
