import { data as builtInDrivers, type Driver } from '../../generated/catalog/drivers.ts';
import { type Plugin, data as plugins } from '../../generated/catalog/plugins.ts';

export type { Condition, Match, Refusal, Scope, StorageKind } from '../../generated/catalog/drivers.ts';
export type { Driver, Plugin };
export { builtInDrivers, plugins };

/** Whether a name fits a catalogue's pattern, in which one `*` stands for any text. */
export function fitsPattern(name: string, pattern: string): boolean {
  const star = pattern.indexOf('*');
  if (star < 0) return name === pattern;
  return (
    name.length >= pattern.length - 1 &&
    name.startsWith(pattern.slice(0, star)) &&
    name.endsWith(pattern.slice(star + 1))
  );
}

/** The driver behind a provisioner name. The user's own entries come first. */
export function findDriver(provisioner: string | undefined, own: readonly Driver[]): Driver | undefined {
  if (provisioner === undefined) return undefined;
  const serves = (driver: Driver) => driver.provisioners.some((pattern) => fitsPattern(provisioner, pattern));
  return own.find(serves) ?? builtInDrivers.find(serves);
}

/** The driver that a well-known class name stands for. */
export function driverForClassName(name: string, own: readonly Driver[]): Driver | undefined {
  const isNamed = (driver: Driver) => driver.classNames?.includes(name);
  return own.find(isNamed) ?? builtInDrivers.find(isNamed);
}

/** The in-tree plugin behind a volume's source, such as `awsElasticBlockStore`, if it was migrated or removed. */
export function pluginForSource(type: string | undefined): Plugin | undefined {
  return plugins.find(({ source }) => source === type);
}

export function pluginForProvisioner(name: string | undefined): Plugin | undefined {
  return name === undefined ? undefined : plugins.find(({ provisioner }) => provisioner === name);
}

/** The CSI driver that serves a migrated in-tree volume source. */
export function driverForSource(type: string | undefined, own: readonly Driver[]): Driver | undefined {
  return findDriver(pluginForSource(type)?.migratedTo, own);
}

export function titleOf(driver: Driver): string {
  return driver.title ?? driver.id;
}
