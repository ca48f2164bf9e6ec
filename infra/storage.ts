import { Duration, RemovalPolicy } from 'aws-cdk-lib';
import {
  BlockPublicAccess,
  Bucket,
  BucketEncryption,
  type IBucket,
  ObjectOwnership,
} from 'aws-cdk-lib/aws-s3';
import type { Construct } from 'constructs';
import { FOLDERS, WORK_FOLDER } from '../lib/batch/layout.js';
import { acknowledge } from './acknowledge.js';
import { EXECUTION_TIMEOUT } from './workflow.js';

export const INPUT_FOLDERS = Object.values(FOLDERS).map(({ input }) => input);
export const OUTPUT_FOLDERS = Object.values(FOLDERS).map(({ output }) => output);

export function objectsUnder(bucket: IBucket, folders: string[]): string[] {
  return folders.map((folder) => bucket.arnForObjects(`${folder}*`));
}

/** The construct's path makes the bucket's logical ID. Under another, a deploy would start an empty bucket. */
export function createBucket(scope: Construct): Bucket {
  const bucket = new Bucket(scope, 'Bucket', {
    blockPublicAccess: BlockPublicAccess.BLOCK_ALL,
    objectOwnership: ObjectOwnership.BUCKET_OWNER_ENFORCED,
    encryption: BucketEncryption.S3_MANAGED,
    enforceSSL: true,
    versioned: true,
    // Keeps the data, yet leaves no orphan after a failed first deploy.
    removalPolicy: RemovalPolicy.RETAIN_ON_UPDATE_OR_DELETE,
    // No rule expires an upload, or a current result.
    lifecycleRules: [
      {
        id: 'scratch',
        prefix: WORK_FOLDER,
        expiration: EXECUTION_TIMEOUT.plus(Duration.days(1)),
        noncurrentVersionExpiration: Duration.days(1),
      },
      ...OUTPUT_FOLDERS.map((prefix) => ({
        id: `replaced ${prefix}`,
        prefix,
        noncurrentVersionExpiration: Duration.days(30),
      })),
      {
        id: 'leftovers',
        abortIncompleteMultipartUploadAfter: Duration.days(3),
        expiredObjectDeleteMarker: true,
      },
    ],
  });
  acknowledge(
    bucket,
    'S1',
    'Access logs need a second retained bucket; CloudTrail data events can be added.',
  );
  return bucket;
}
