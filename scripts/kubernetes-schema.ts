// Rewrites schemas/kubernetes from the OpenAPI document of the kube-apiserver on PATH.
import { writeFileSync } from 'node:fs';
import { ControlPlane } from '../conformance/control-plane.ts';
import { distil, format, type OpenApi } from './schema/distil.ts';

const plane = await ControlPlane.start();
try {
  const { status, body } = await plane.request<OpenApi>('GET', '/openapi/v2');
  if (status !== 200) throw new Error(`the API server answered ${status} for its OpenAPI document`);
  writeFileSync('schemas/kubernetes/kinds.json', format(distil(body)));
} finally {
  plane.stop();
}
