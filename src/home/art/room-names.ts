import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import { cellName } from '../formats/notation.js';
import type { Plan } from '../rules/plan.js';
import { roomName } from './words.js';

/** The same house for telling about: reasons then call its rooms what is written on their floors, not by their ids. */
export function withRoomNames<House extends Plan>(plan: House, lang: Language): House {
  const names = distinctRoomNames(plan, lang);
  return { ...plan, rooms: plan.rooms.map((room, index) => ({ ...room, id: itemAt(names, index) })) };
}

/** By room. Namesakes are told apart by their corner's cell: "Corridor (G4)". */
export function distinctRoomNames({ rooms }: Plan, lang: Language): string[] {
  return rooms.map((room) => {
    const name = roomName(room.tile, lang);
    const hasNamesake = rooms.some((other) => other !== room && roomName(other.tile, lang) === name);
    return hasNamesake ? `${name} (${cellName(room)})` : name;
  });
}
