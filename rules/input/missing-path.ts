import { defineRule } from '../../src/lint/engine/api.ts';

export default defineRule({
  severity: 'error',
  summary: 'A kustomization, Flux or Argo CD names a file or folder that does not exist',
  symptoms: [
    "evalsymlink failure on '*' : lstat *: no such file or directory",
    "unable to find one of 'kustomization.yaml', 'kustomization.yml' or 'Kustomization' in directory *",
    'kustomization path not found: stat *: no such file or directory',
    '*: app path does not exist',
  ],
});
