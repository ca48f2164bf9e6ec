import { Duration, Stack } from 'aws-cdk-lib';
import type { HttpApi } from 'aws-cdk-lib/aws-apigatewayv2';
import {
  type Alarm,
  AlarmStatusWidget,
  Dashboard,
  GraphWidget,
  type Metric,
  TreatMissingData,
} from 'aws-cdk-lib/aws-cloudwatch';
import { SnsAction } from 'aws-cdk-lib/aws-cloudwatch-actions';
import { PolicyStatement, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import { Topic } from 'aws-cdk-lib/aws-sns';
import { EmailSubscription } from 'aws-cdk-lib/aws-sns-subscriptions';
import { Construct } from 'constructs';
import type { BatchPipeline } from './batch-pipeline.js';

const SUM = { statistic: 'Sum', period: Duration.minutes(5) };

interface MonitoringProps {
  api: HttpApi;
  pipeline: BatchPipeline;
  alarmEmail?: string;
}

export class Monitoring extends Construct {
  constructor(scope: Construct, id: string, { api, pipeline, alarmEmail }: MonitoringProps) {
    super(scope, id);
    const { stateMachine, failures, batch } = pipeline;
    const failed = stateMachine.metricFailed(SUM);
    const timedOut = stateMachine.metricTimedOut(SUM);
    const serverErrors = api.metricServerError(SUM);

    const alarms = [
      this.alarm(
        'ExecutionFailed',
        failed,
        'A step failed after all its retries. The summary has the cause.',
      ),
      this.alarm('ExecutionTimedOut', timedOut, 'A file was not finished in the time allowed.'),
      this.alarm(
        'FailureQueue',
        failures.metricNumberOfMessagesSent(SUM),
        'An upload could not be started, or a failure could not be recorded at once.',
      ),
      this.alarm('ApiErrors', serverErrors, 'The API answered with a 5xx status.'),
    ];
    if (alarmEmail) this.sendTo(alarmEmail, alarms);

    const graph = (title: string, left: Metric[], right?: Metric[]): GraphWidget =>
      new GraphWidget({ title, left, right, width: 12 });
    new Dashboard(this, 'Dashboard', {
      widgets: [
        [new AlarmStatusWidget({ title: 'Alarms', alarms, width: 24, height: 2 })],
        [
          graph('API requests', [api.metricCount(SUM), api.metricClientError(SUM), serverErrors]),
          graph(
            'API latency',
            ['p50', 'p99'].map((statistic) => api.metricLatency({ statistic })),
          ),
        ],
        [
          graph('Files', [
            stateMachine.metricStarted(SUM),
            stateMachine.metricSucceeded(SUM),
            failed,
            timedOut,
          ]),
          graph(
            'Batch steps',
            [batch.metricInvocations(SUM), batch.metricErrors(SUM), batch.metricThrottles(SUM)],
            [batch.metricDuration({ statistic: 'Maximum' })],
          ),
        ],
      ],
    });
  }

  private alarm(id: string, metric: Metric, alarmDescription: string): Alarm {
    return metric.createAlarm(this, id, {
      alarmDescription,
      threshold: 1,
      evaluationPeriods: 1,
      treatMissingData: TreatMissingData.NOT_BREACHING,
    });
  }

  private sendTo(address: string, alarms: Alarm[]): void {
    // Not encrypted: CloudWatch cannot publish through SNS's own key, and the messages hold no user data.
    const topic = new Topic(this, 'Topic', { enforceSSL: true });
    // Requiring TLS gives the topic a policy, in place of the default one that let CloudWatch in.
    topic.addToResourcePolicy(
      new PolicyStatement({
        principals: [new ServicePrincipal('cloudwatch.amazonaws.com')],
        actions: ['sns:Publish'],
        resources: [topic.topicArn],
        conditions: { StringEquals: { 'aws:SourceAccount': Stack.of(this).account } },
      }),
    );
    topic.addSubscription(new EmailSubscription(address));
    for (const alarm of alarms) alarm.addAlarmAction(new SnsAction(topic));
  }
}
