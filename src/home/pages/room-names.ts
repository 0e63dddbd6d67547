import type { Language } from '../../engine/language.js';
import type { Plan } from '../rules/plan.js';
import { roomName } from '../words/picture.js';

/** The same house for telling about: reasons then call its rooms what is written on their floors, not by their ids. */
export function withRoomNames<House extends Plan>(plan: House, lang: Language): House {
  return { ...plan, rooms: plan.rooms.map((room) => ({ ...room, id: roomName(room.tile, lang) })) };
}
