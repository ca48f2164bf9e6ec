import { CfnOutput, type CfnResource, Stack } from 'aws-cdk-lib';
import type { Construct } from 'constructs';
import { FOLDERS } from '../lib/batch/layout.js';
import { acknowledge } from './acknowledge.js';
import { createLogGroup } from './logs.js';
import type { SudokuServiceProps } from './settings.js';
import { SudokuService } from './sudoku-service.js';

const EXAMPLE = '..8...4..1...5...6.7..1..9.3.........4.7..6....76.9....2....9..5....3..4..32.8.6.';

/** Signs with whatever the AWS CLI is logged in as. Only temporary credentials have a session token. */
function signedCurl(region: string, request: string): string {
  return [
    '(eval "$(aws configure export-credentials --format env)" && curl',
    `--aws-sigv4 aws:amz:${region}:execute-api --user "$AWS_ACCESS_KEY_ID:$AWS_SECRET_ACCESS_KEY"`,
    `\${AWS_SESSION_TOKEN:+"-Hx-amz-security-token:$AWS_SESSION_TOKEN"} ${request})`,
  ].join(' ');
}

/** The service on its own, with the outputs that `cdk deploy` prints. */
export class SudokuStack extends Stack {
  constructor(scope: Construct, id: string, props: SudokuServiceProps) {
    super(scope, id, { description: 'Sudoku over HTTPS and from a bucket' });
    const { apiUrl, bucket, callerPolicy } = new SudokuService(this, 'Sudoku', props);
    this.tidyNotificationsHandler();

    const request = `${apiUrl}/v1/solve -d ${EXAMPLE}`;
    const outputs = {
      ApiUrl: apiUrl,
      BucketName: bucket.bucketName,
      CallerPolicyArn: callerPolicy.managedPolicyArn,
      CurlExample: props.access === 'public' ? `curl ${request}` : signedCurl(this.region, request),
      UploadExample: `aws s3 cp puzzles.txt ${bucket.s3UrlForObject(FOLDERS.solve.input)}`,
    };
    for (const [name, value] of Object.entries(outputs)) new CfnOutput(this, name, { value });
  }

  /** The CDK adds one function to a stack, to set its buckets' notifications. Its logs would never expire. */
  private tidyNotificationsHandler(): void {
    const handler = this.node.children.find(({ node }) => node.id.startsWith('BucketNotificationsHandler'));
    if (!handler) throw new Error('The CDK no longer sets bucket notifications through a function.');
    const logs = createLogGroup(this, 'NotificationsHandlerLogs');
    (handler.node.defaultChild as CfnResource).addPropertyOverride(
      'LoggingConfig.LogGroup',
      logs.logGroupName,
    );
    acknowledge(handler, 'IAM4', "The CDK's own deploy-time function has AWS's policy for writing logs.");
  }
}
