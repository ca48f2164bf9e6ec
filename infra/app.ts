import { App, Validations } from 'aws-cdk-lib';
import { AwsSolutionsChecks } from 'cdk-nag';
import { SudokuStack } from './sudoku-stack.js';

const app = new App();

// `-c maxConcurrency=8` arrives as text. Anything else passes as it is, for the construct to refuse by name.
const maxConcurrency = app.node.tryGetContext('maxConcurrency');

new SudokuStack(app, 'ServerlessSudoku', {
  access: app.node.tryGetContext('access'),
  maxConcurrency: /^\d+$/.test(maxConcurrency) ? Number(maxConcurrency) : maxConcurrency,
  architecture: app.node.tryGetContext('architecture'),
  alarmEmail: app.node.tryGetContext('alarmEmail'),
});

Validations.of(app).addPlugins(new AwsSolutionsChecks(app));
