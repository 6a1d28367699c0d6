# What the names of folders and files say. Names match whole, whatever their case and punctuation:
# `control-plane`, `ControlPlane` and `_controlplane` are one name, and `dispatch` is not `patch`.

samples: [example, examples, sample, samples, demos, quickstarts, tutorials]
documentation: [doc, docs]
tests: [tests, testdata, fixtures, e2e, testfixtures, testcases, testresources, unittest, unittests, chainsaw-test, kuttl]
testsBesideCode: [test, testing, spec, integration, fixture, golden, expected, mock, mocks, snapshots]
scaffolds: [skeleton, skeletons, skel, scaffold, scaffolds, scaffolding, boilerplate, cookiecutter, .taskfiles]
templates: [template, templates, hack]
archives: [archive, archived, retired, disabled, deprecated, old, unused]
backups: [backup, backups, bak, bkp, old]
copies: [bak, bkp, old, orig, copy]
vendored: [vendor, vendored, upstream, third-party]
patches: [patch, patches]

environments: [dev, development, stage, staging, prod, production, preprod, qa, uat, test, testing]
environmentHolders: [clusters, env, envs, environments, overlay, overlays, sites, stages, regions]
shared: [base, bases, common, shared, components, global, all]
entryPoints: [cluster, clusters, flux, bootstrap]
appliedByHand: [bootstrap]
chartFolders: [templates, charts, crds, ci, tests]

throwawayClusters: [test, integration, demo, hack, ci, github]
machineHolders: [node, nodes, machine, machines, host, hosts]
nodeConfigParts:
  [role, roles, controlplane, controlplanes, cp, master, masters, worker, workers, machineconfig, machineconfigs,
   clusterconfig, clusterconfigs, generated, rendered, out, secrets, image, images, schematic, schematics]
nodeSystems: [talos, talosconfig, talosctl]
nodeTools:
  [talhelper, topf, omni, sidero, capi, clusterapi, rke, rke1, rke2, rancher, eksctl, k0s,
   k0sctl, k3s, k3d, kind, tofu, opentofu, terraform, ansible]
infrastructure:
  [infra, infrastructure, bootstrap, provision, provisioning, setup, metal, os, config, configs, template, templates,
   kubernetes, k8s, cluster]

scripts: [Makefile, justfile, Taskfile.yml, Taskfile.yaml, Jenkinsfile, Tiltfile, .gitlab-ci.yml, cloudbuild.yaml]
scriptExtensions: [sh, bash, mk, ps1]
scriptFolders: [script, scripts, hack, bin, ci, .github, workflows, .circleci, .taskfiles]
roleParts: [tasks, templates, files, handlers]
variables: [vars, group_vars, host_vars, inventory, inventories]
codeExtensions: [go, py, rb, js, mjs, ts, rs, java, kt, scala, cs, php, ex, exs, bats, rego]
projectFiles: [go.mod, pom.xml, build.gradle, Cargo.toml, pyproject.toml, setup.py, Gemfile]
proseExtensions: [md, mdx, rst, adoc]
