import { type Platform, type PreinstalledClass, data as platforms } from '../../generated/catalog/platforms.ts';

export type { Platform, PreinstalledClass };
export { platforms };

const byId = new Map<string | undefined, Platform>(platforms.map((platform) => [platform.id, platform]));

export function findPlatform(id: string | undefined): Platform | undefined {
  return byId.get(id);
}
