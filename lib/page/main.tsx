import { render } from 'preact';
import { openAddress } from './actions/open.js';
import { Model } from './model/model.js';
import { App } from './views/app.js';

const model = new Model(() => render(<App model={model} />, document.body));

addEventListener('popstate', () => openAddress(model));
openAddress(model);
