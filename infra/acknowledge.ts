import { Validations } from 'aws-cdk-lib';
import type { IConstruct } from 'constructs';

/** Records why one of cdk-nag's AWS Solutions rules does not apply to a construct. */
export function acknowledge(construct: IConstruct, rule: string, reason: string): void {
  Validations.of(construct).acknowledge({ id: `AwsSolutions-${rule}`, reason });
}
