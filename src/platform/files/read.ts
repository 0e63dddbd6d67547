import { closeSync, constants, openSync, readSync, statSync } from 'node:fs';
import { fail, type Result } from '../../engine/result.js';
import { type DecodedText, decodeText } from '../../shared/json/encoding.js';
import { type FileError, MAX_FILE_BYTES } from '../../shared/json/problems.js';
import { causeOf } from '../cli/exit.js';
import { systemPath } from './paths.js';

/** The name that stands for standard input. */
export const STANDARD_INPUT = '-';

/** Shared by all files. Reading stops when it is full, so an endless file is refused as fast as a large one. */
let bytes: Buffer | undefined;

function decodeWithinLimit(read: Uint8Array): Result<DecodedText, FileError> {
  return read.length > MAX_FILE_BYTES ? fail({ code: 'file-too-large' }) : decodeText(read);
}

function errorOf(error: unknown): Result<never, FileError> {
  const cause = causeOf(error);
  return fail(
    cause === 'ENOENT' || cause === 'ENOTDIR' ? { code: 'file-not-found' } : { code: 'file-unreadable', cause },
  );
}

/** The result is good until the next call. */
function readBytes(path: string, most: number): Buffer {
  bytes ??= Buffer.allocUnsafeSlow(MAX_FILE_BYTES + 1);
  const descriptor = openSync(systemPath(path), 'r');
  let length = 0;
  try {
    for (let read = 1; read > 0 && length < most; length += read) {
      read = readSync(descriptor, bytes, length, most - length, null);
    }
  } finally {
    closeSync(descriptor);
  }
  return bytes.subarray(0, length);
}

export function readTextFile(path: string): Result<DecodedText, FileError> {
  try {
    return decodeWithinLimit(readBytes(path, MAX_FILE_BYTES + 1));
  } catch (error) {
    return errorOf(error);
  }
}

const START_BYTES = 4096;

/** How a file of any size begins, trimmed. Its ASCII is right in every encoding. Undefined if it cannot be read. */
export function readStart(path: string): string | undefined {
  try {
    return String(readBytes(path, START_BYTES))
      .replace(/^\ufffd\ufffd|\0/g, '')
      .trim();
  } catch {
    return undefined;
  }
}

async function readStream(open: () => AsyncIterable<Buffer>): Promise<Result<DecodedText, FileError>> {
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of open()) {
      chunks.push(chunk);
      length += chunk.length;
      if (length > MAX_FILE_BYTES) break;
    }
  } catch (error) {
    return errorOf(error);
  }
  return decodeWithinLimit(Buffer.concat(chunks));
}

export function readStandardInput(): Promise<Result<DecodedText, FileError>> {
  return readStream(() => process.stdin);
}

function isPipe(path: string): boolean {
  try {
    return statSync(path).isFIFO();
  } catch {
    return false;
  }
}

/** As a socket, because a blocking read would keep Ctrl-C waiting, in any thread. */
function openPipe(path: string): AsyncIterable<Buffer> {
  const { Socket } = process.getBuiltinModule('node:net');
  return new Socket({ fd: openSync(path, constants.O_RDONLY | constants.O_NONBLOCK), writable: false });
}

/** A file named on the command line, where `-` is standard input. */
export async function readText(name: string): Promise<Result<DecodedText, FileError>> {
  if (name === STANDARD_INPUT || name === '/dev/stdin') return readStandardInput();
  return isPipe(name) ? readStream(() => openPipe(name)) : readTextFile(name);
}

/** Whether it can be read again, as standard input and a pipe cannot. */
export function isRegularFile(name: string): boolean {
  try {
    return name !== STANDARD_INPUT && statSync(systemPath(name)).isFile();
  } catch {
    return false;
  }
}
