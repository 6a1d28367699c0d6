import { data as builtInDrivers, type Driver } from '../../generated/catalog/drivers.ts';

export type { Driver };
export { builtInDrivers };

/** The driver behind a provisioner name. The user's own entries come first. */
export function findDriver(provisioner: string | undefined, own: readonly Driver[]): Driver | undefined {
  if (provisioner === undefined) return undefined;
  const fits = (name: string) => (name.startsWith('*') ? provisioner.endsWith(name.slice(1)) : name === provisioner);
  const serves = (driver: Driver) => driver.provisioners.some(fits);
  return own.find(serves) ?? builtInDrivers.find(serves);
}

/** The driver that a well-known class name stands for. */
export function driverForClassName(name: string, own: readonly Driver[]): Driver | undefined {
  const isNamed = (driver: Driver) => driver.classNames?.includes(name);
  return own.find(isNamed) ?? builtInDrivers.find(isNamed);
}
