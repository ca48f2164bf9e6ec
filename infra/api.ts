import { Duration, Names } from 'aws-cdk-lib';
import { AccessLogFormat } from 'aws-cdk-lib/aws-apigateway';
import {
  CorsHttpMethod,
  HttpApi,
  HttpMethod,
  HttpStage,
  LogGroupLogDestination,
} from 'aws-cdk-lib/aws-apigatewayv2';
import { HttpIamAuthorizer } from 'aws-cdk-lib/aws-apigatewayv2-authorizers';
import { HttpLambdaIntegration } from 'aws-cdk-lib/aws-apigatewayv2-integrations';
import { Construct } from 'constructs';
import { API_ROUTES } from '../functions/api/paths.js';
import { acknowledge } from './acknowledge.js';
import { createFunction, ONE_VCPU_MB } from './bundled-function.js';
import { createLogGroup } from './logs.js';
import type { Settings } from './settings.js';

/** Nothing here is the caller's own text, which API Gateway would write into the line unescaped. */
const ACCESS_LOG_FIELDS = {
  requestId: '$context.requestId',
  time: '$context.requestTime',
  ip: '$context.identity.sourceIp',
  caller: '$context.identity.userArn',
  route: '$context.routeKey',
  status: '$context.status',
  milliseconds: '$context.responseLatency',
  integrationStatus: '$context.integration.integrationStatus',
  error: '$context.error.responseType',
};

export class Api extends Construct {
  readonly httpApi: HttpApi;

  constructor(scope: Construct, id: string, { access, architecture }: Settings) {
    super(scope, id);
    const handler = createFunction(this, 'Handler', {
      bundle: 'api',
      description: 'Solves, explains, rates and generates puzzles over HTTPS',
      architecture,
      memorySize: ONE_VCPU_MB,
      // Just inside API Gateway's 30 seconds.
      timeout: Duration.seconds(29),
      environment: { ACCESS: access },
    });

    this.httpApi = new HttpApi(this, 'HttpApi', {
      apiName: Names.uniqueResourceName(this, { maxLength: 128, separator: '-' }),
      createDefaultStage: false,
      defaultAuthorizer: access === 'iam' ? new HttpIamAuthorizer() : undefined,
      corsPreflight: {
        allowOrigins: ['*'],
        allowMethods: [CorsHttpMethod.GET, CorsHttpMethod.POST],
        allowHeaders: [
          'content-type',
          'authorization',
          'x-amz-date',
          'x-amz-security-token',
          'x-amz-content-sha256',
        ],
        maxAge: Duration.hours(1),
      },
    });
    new HttpStage(this, 'Stage', {
      httpApi: this.httpApi,
      autoDeploy: true,
      throttle: { rateLimit: 50, burstLimit: 100 },
      accessLogSettings: {
        destination: new LogGroupLogDestination(createLogGroup(this, 'AccessLogs')),
        format: AccessLogFormat.custom(JSON.stringify(ACCESS_LOG_FIELDS)),
      },
    });

    // Each route is listed: a catch-all would put the CORS preflight behind the authoriser.
    const integration = new HttpLambdaIntegration('Integration', handler);
    for (const { method, path } of API_ROUTES) {
      // A browser cannot sign its request for the playground.
      if (path === '/' && access === 'iam') continue;
      this.httpApi.addRoutes({ path, methods: [HttpMethod[method]], integration });
    }
    if (access === 'public') acknowledge(this.httpApi, 'APIG4', 'Public access was chosen. It is throttled.');
  }
}
