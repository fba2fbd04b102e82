const DEFINITIONS = /\.(td|opdef)$/;

/** Each file is named by its path. Of a folder, only the files of definitions count. */
export async function droppedFiles(transfer: DataTransfer): Promise<File[]> {
  // The browser empties the transfer once the event is over, so this comes before any wait.
  const items = [...transfer.items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const files: File[] = [];
  for (const { entry, file } of items) {
    if (entry?.isDirectory) files.push(...(await definitionsIn(entry as FileSystemDirectoryEntry)));
    else if (file) files.push(file);
  }
  return files;
}

/** The same for what was picked in a file chooser. */
export function chosenFiles(input: HTMLInputElement): File[] {
  const wanted = [...(input.files ?? [])].filter((file) => !file.webkitRelativePath || DEFINITIONS.test(file.name));
  return wanted.map((file) => new File([file], file.webkitRelativePath || file.name));
}

async function definitionsIn(folder: FileSystemDirectoryEntry): Promise<File[]> {
  const reader = folder.createReader();
  const nextBatch = () => new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  const files: File[] = [];
  for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) {
    for (const entry of batch) {
      if (entry.isDirectory) {
        files.push(...(await definitionsIn(entry as FileSystemDirectoryEntry)));
      } else if (DEFINITIONS.test(entry.name)) {
        const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
        files.push(new File([file], entry.fullPath.slice(1)));
      }
    }
  }
  return files;
}
