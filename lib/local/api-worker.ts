import { createApi } from '../http/api.js';

export const answer = createApi();
