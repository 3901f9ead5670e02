// The arrays and heap blocks that the program's pointers may point into.
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "runtime.h"

enum { most_blocks = 20000 };

typedef struct {
  uintptr_t begin;
  uintptr_t end;
} Block;

/// In the order of their addresses.
static struct {
  Block all[most_blocks];
  size_t count;
} blocks;

static size_t first_ending_after(uintptr_t address) {
  size_t low = 0;
  for (size_t high = blocks.count; low < high;) {
    const size_t middle = (low + high) / 2;
    if (blocks.all[middle].end > address) {
      high = middle;
    } else {
      low = middle + 1;
    }
  }
  return low;
}

static bool is_in_block(size_t place, uintptr_t address) {
  return place < blocks.count && blocks.all[place].begin <= address;
}

static Block block_of(const void* address) {
  btl_lock();
  const size_t place = first_ending_after((uintptr_t)address);
  const Block block = is_in_block(place, (uintptr_t)address) ? blocks.all[place] : (Block){0, 0};
  btl_unlock();
  return block;
}

const void* btl_know(const void* first, size_t size) {
  const Block block = {(uintptr_t)first, (uintptr_t)first + size};
  btl_lock();
  const size_t place = first_ending_after(block.begin);
  const bool is_new =
      first != NULL && size > 0 && blocks.count < most_blocks && !is_in_block(place, block.end - 1);
  if (is_new) {
    memmove(&blocks.all[place + 1], &blocks.all[place], (blocks.count++ - place) * sizeof(Block));
    blocks.all[place] = block;
  }
  btl_unlock();
  return is_new ? first : NULL;
}

void btl_forget(const void* address) {
  btl_lock();
  const size_t place = first_ending_after((uintptr_t)address);
  if (is_in_block(place, (uintptr_t)address))
    memmove(&blocks.all[place], &blocks.all[place + 1], (--blocks.count - place) * sizeof(Block));
  btl_unlock();
}

void btl_forget_at_exit(const void** address) {
  if (*address != NULL) btl_forget(*address);
}

size_t btl_bytes_from(const void* address) {
  const Block block = block_of(address);
  return block.end == 0 ? 0 : block.end - (uintptr_t)address;
}

void btl_unset(void* first, size_t size) { memset(first, unset_byte, size); }

long long btl_index(const char* name, const void* first, size_t item_size, long long index) {
  const Block block = block_of(first);
  const uintptr_t item = (uintptr_t)first + (uintptr_t)index * item_size;
  if (block.end != 0 && (item < block.begin || item >= block.end))
    btl_out_of_range(name, index, (long long)((block.end - (uintptr_t)first) / item_size));
  return index;
}

static void* known(void* block, size_t size) {
  btl_know(block, size);
  return block;
}

void* btl_malloc(size_t size) { return known(malloc(size), size); }

void* btl_calloc(size_t count, size_t size) { return known(calloc(count, size), count * size); }

void* btl_realloc(void* block, size_t size) {
  btl_forget(block);
  return known(realloc(block, size), size);
}

void btl_free(void* block) {
  btl_forget(block);
  free(block);
}
