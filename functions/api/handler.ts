import { Logger } from '@aws-lambda-powertools/logger';
import { Metrics, MetricUnit } from '@aws-lambda-powertools/metrics';
import type { APIGatewayProxyEventV2, APIGatewayProxyStructuredResultV2, Context } from 'aws-lambda';
import { createApi } from './api.js';
import { API_ROUTES } from './paths.js';

const logger = new Logger({ serviceName: 'sudoku-api' });
const metrics = new Metrics({ namespace: 'ServerlessSudoku', serviceName: 'sudoku-api' });

const api = createApi({
  playground: process.env.ACCESS === 'public',
  onError: (error) => logger.error('The request failed', { error }),
});

export async function handler(
  event: APIGatewayProxyEventV2,
  context?: Context,
): Promise<APIGatewayProxyStructuredResultV2> {
  const started = performance.now();
  const { http, requestId } = event.requestContext;
  if (context) logger.addContext(context);
  const { status, headers, body, outcome } = await api({
    method: http.method,
    path: event.rawPath,
    query: event.rawQueryString ?? '',
    contentType: event.headers?.['content-type'] ?? '',
    body: Buffer.from(event.body ?? '', event.isBase64Encoded ? 'base64' : 'utf8'),
  });

  // Nothing that the caller wrote is logged, so the path is taken from our own list.
  const route = API_ROUTES.find(({ path }) => path === event.rawPath)?.path ?? 'unknown';
  const milliseconds = Math.round((performance.now() - started) * 100) / 100;
  logger.info('Answered', { requestId, route, status, outcome, milliseconds });
  metrics.addMetric('Latency', MetricUnit.Milliseconds, milliseconds);
  metrics.addMetric('Refused', MetricUnit.Count, Number(status >= 400 && status < 500));
  metrics.addMetric('Failed', MetricUnit.Count, Number(status >= 500));
  metrics.addMetric('GaveUp', MetricUnit.Count, Number(outcome === 'gave_up'));
  metrics.publishStoredMetrics();
  return { statusCode: status, headers, body };
}
