import { type IManagedPolicy, ManagedPolicy, PolicyStatement } from 'aws-cdk-lib/aws-iam';
import type { IBucket } from 'aws-cdk-lib/aws-s3';
import { Construct } from 'constructs';
import { acknowledge } from './acknowledge.js';
import { Api } from './api.js';
import { BatchPipeline } from './batch-pipeline.js';
import { Monitoring } from './monitoring.js';
import { type SudokuServiceProps, settingsFrom } from './settings.js';
import { createBucket, INPUT_FOLDERS, OUTPUT_FOLDERS, objectsUnder } from './storage.js';

/** The whole service: the HTTP API, the bucket with its pipeline, alarms and a dashboard. */
export class SudokuService extends Construct {
  /** The API's address, with no slash at the end. */
  readonly apiUrl: string;
  /** Takes files under `puzzles/` and `rate/`. It is kept when the stack is deleted. */
  readonly bucket: IBucket;
  /** All that a caller needs, for the API and the bucket. */
  readonly callerPolicy: IManagedPolicy;

  constructor(scope: Construct, id: string, props: SudokuServiceProps = {}) {
    super(scope, id);
    const settings = settingsFrom(props);
    const bucket = createBucket(this);
    const api = new Api(this, 'Api', settings).httpApi;
    const pipeline = new BatchPipeline(this, 'Batch', { ...settings, bucket });
    new Monitoring(this, 'Monitoring', { api, pipeline, alarmEmail: settings.alarmEmail });

    const callerPolicy = new ManagedPolicy(this, 'CallerPolicy', {
      description: 'Call the Sudoku API, upload puzzle files and read their results',
      statements: [
        { actions: ['execute-api:Invoke'], resources: [api.arnForExecuteApi()] },
        {
          actions: ['s3:PutObject', 's3:AbortMultipartUpload'],
          resources: objectsUnder(bucket, INPUT_FOLDERS),
        },
        {
          actions: ['s3:GetObject', 's3:GetObjectVersion'],
          resources: objectsUnder(bucket, [...INPUT_FOLDERS, ...OUTPUT_FOLDERS]),
        },
        // Without this, a summary that is not there yet is a 403 and not a 404.
        { actions: ['s3:ListBucket'], resources: [bucket.bucketArn] },
      ].map((statement) => new PolicyStatement(statement)),
    });
    acknowledge(callerPolicy, 'IAM5', "The wildcards are this API's routes and folders of this bucket.");

    this.apiUrl = api.apiEndpoint;
    this.bucket = bucket;
    this.callerPolicy = callerPolicy;
  }
}
