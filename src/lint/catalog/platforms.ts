import { type Platform, type PreinstalledClass, data as platforms } from '../../generated/catalog/platforms.ts';

export type { Platform, PreinstalledClass };
export { platforms };

export function findPlatform(id: string | undefined): Platform | undefined {
  return platforms.find((platform) => platform.id === id);
}
