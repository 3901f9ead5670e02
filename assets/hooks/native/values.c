// Numbers each distinct value, so that the log holds only what changes.
#include <setjmp.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "runtime.h"

enum {
  most_items = 100,
  most_rows = 32,
  latest_items = 12,  ///< What is kept of a longer collection.
  deepest = 3,
  most_collections = 600,  ///< In one variable.
  most_in_answer = 1 << 20,
  bucket_count = 1 << 18,
  no_value = -1
};

/// Some bytes, and the number of the value that they stand for.
typedef struct Entry {
  struct Entry* next;
  uint64_t tag;
  size_t size;
  int number;
  char bytes[];
} Entry;

static struct {
  Entry* buckets[bucket_count];
  int count;
} table;

/// The numbers of the values that have been put, and are in no collection or event yet.
static _Thread_local struct {
  int* numbers;
  size_t count;
  size_t capacity;
  int depth;
  int collections;
  bool has_no_limits;
  jmp_buf* if_unreadable;
} stack;

static void push(int number) {
  if (stack.count == stack.capacity) {
    stack.capacity = 2 * stack.capacity + 65536;
    int* larger = realloc(stack.numbers, stack.capacity * sizeof(int));
    if (larger == NULL) btl_end("memory", "");
    stack.numbers = larger;
  }
  stack.numbers[stack.count++] = number;
}

const int* btl_take_values(size_t* count) {
  *count = stack.count;
  stack.count = 0;
  return stack.numbers;
}

void btl_lift_limits(void) { stack.has_no_limits = true; }

static uint64_t hash_of(uint64_t hash, const char* bytes, size_t size) {
  for (size_t at = 0; at < size; at += 8) {
    uint64_t word = 0;
    if (size - at >= 8) {
      memcpy(&word, bytes + at, 8);
    } else {
      for (size_t i = at; i < size; ++i) word = word << 8 | (unsigned char)bytes[i];
    }
    hash = (hash ^ word) * 0x9e3779b97f4a7c15U;
    hash ^= hash >> 32;
  }
  return hash;
}

/// A new entry has no number. The tag tells equal bytes of different meanings apart.
static Entry* entry_for(uint64_t tag, const void* bytes, size_t size) {
  Entry** bucket = &table.buckets[hash_of(tag, bytes, size) % bucket_count];
  btl_lock();
  Entry* entry = *bucket;
  while (entry != NULL && (entry->tag != tag || entry->size != size ||
                           (size > 0 && memcmp(entry->bytes, bytes, size) != 0)))
    entry = entry->next;
  if (entry == NULL) {
    entry = malloc(sizeof(Entry) + size);
    if (entry == NULL) {
      btl_unlock();
      btl_end("memory", "");
    }
    *entry = (Entry){*bucket, tag, size, no_value};
    if (size > 0) memcpy(entry->bytes, bytes, size);
    *bucket = entry;
  }
  btl_unlock();
  return entry;
}

/// The kinds differ in their first two letters. The low 16 bits are left for the caller.
static uint64_t tag_of(const char* kind, size_t length) {
  return (uint64_t)length << 32 | (uint64_t)kind[0] << 24 | (uint64_t)kind[1] << 16;
}

static void define(Entry* entry, const char* head, const int* numbers, size_t count) {
  btl_lock();
  if (entry->number == no_value) {
    btl_write(head, numbers, count);
    entry->number = table.count++;
  }
  btl_unlock();
}

/// Replaces the numbers on top of the stack by that of their collection.
static void collect(size_t start, const char* kind, size_t length) {
  const size_t count = stack.count - start;
  Entry* entry = entry_for(tag_of(kind, length), stack.numbers + start, count * sizeof(int));
  if (entry->number == no_value) {
    char head[40];
    snprintf(head, sizeof(head), "%s %llu", kind, (unsigned long long)length);
    define(entry, head, stack.numbers + start, count);
  }
  stack.count = start;
  push(entry->number);
}

void btl_put_word(const char* word) {
  Entry* entry = entry_for(0, word, strlen(word));
  if (entry->number == no_value) {
    char line[130];
    snprintf(line, sizeof(line), "atom %s", word);
    define(entry, line, NULL, 0);
  }
  push(entry->number);
}

static size_t limit(size_t usual) { return stack.has_no_limits ? most_in_answer : usual; }

static size_t smaller(size_t one, size_t other) { return one < other ? one : other; }

static void put_characters(const char* kind, const char* first, size_t length) {
  const size_t kept = smaller(length, limit(most_items));
  Entry* entry = entry_for(tag_of(kind, length) + 1, first, kept);
  if (entry->number != no_value) {
    push(entry->number);
    return;
  }
  const size_t start = stack.count;
  for (size_t i = 0; i < kept; ++i) push((unsigned char)first[i]);
  collect(start, kind, length);
  entry->number = stack.numbers[start];
}

void btl_put_text(const char* first, size_t length) { put_characters("text", first, length); }

int btl_open(void) {
  if (stack.depth == 0) stack.collections = 0;
  const bool is_full = stack.depth >= deepest || ++stack.collections > most_collections;
  if (stack.has_no_limits ? stack.depth >= 2 * deepest : is_full) {
    btl_put_word("<...>");
    return -1;
  }
  ++stack.depth;
  return (int)stack.count;
}

void btl_close(int opened, const char* kind, size_t length) {
  --stack.depth;
  collect((size_t)opened, kind, length);
}

size_t btl_kept(size_t length, int has_rows) {
  return length <= limit(has_rows ? most_rows : most_items) ? length : latest_items;
}

static bool is_number(const BtlType* type) {
  return type->kind > btl_unknown && type->kind < btl_array;
}

static bool is_unset(const char* value, size_t size) {
  while (size > 0 && (unsigned char)value[size - 1] == unset_byte) --size;
  return size == 0;
}

static long long integer_at(const void* value, size_t size) {
  if (size == 1) return *(const signed char*)value;
  if (size == 2) return *(const short*)value;
  return size == 4 ? *(const int*)value : *(const long long*)value;
}

static long double real_at(const void* value, size_t size) {
  if (size == sizeof(float)) return *(const float*)value;
  return size == sizeof(double) ? *(const double*)value : *(const long double*)value;
}

static void put_new_number(const void* value, const BtlType* type) {
  const long long integer = integer_at(value, type->size);
  char word[40];
  if (type->kind == btl_character) {
    put_characters("char", value, 1);
    return;
  }
  if (type->kind == btl_boolean) {
    snprintf(word, sizeof(word), "%s", integer != 0 ? "True" : "False");
  } else if (type->kind == btl_real) {
    snprintf(word, sizeof(word), type->size == sizeof(float) ? "%.7g" : "%.15g",
             (double)real_at(value, type->size));
  } else if (type->kind == btl_unsigned) {
    const unsigned long long mask = type->size >= 8 ? ~0ULL : (1ULL << 8 * type->size) - 1;
    snprintf(word, sizeof(word), "%llu", (unsigned long long)integer & mask);
  } else {
    snprintf(word, sizeof(word), "%lld", integer);
  }
  btl_put_word(word);
}

static void put_number(const void* value, const BtlType* type) {
  Entry* entry = entry_for(type->kind, value, type->size);
  if (entry->number != no_value) {
    push(entry->number);
    return;
  }
  put_new_number(value, type);
  entry->number = stack.numbers[stack.count - 1];
}

static void put_items(const char* kind, const char* first, size_t count, size_t length,
                      const BtlType* item);

/// Only an array has room to spare, so a list that is too long keeps its end and not its start.
static void put_array(const char* first, size_t length, const BtlType* item) {
  const size_t kept = smaller(length, limit(is_number(item) ? most_items : most_rows));
  const bool is_spare = kept == length || item->kind == btl_object || item->kind == btl_pointer ||
                        memcmp(first + kept * item->size, first + (length - 1) * item->size,
                               smaller(item->size, most_items)) == 0;
  if (is_spare) {
    put_items("array", first, kept, length, item);
  } else {
    btl_put_list(first, length, item);
  }
}

static void put_item(const char* kind, const char* item, const BtlType* type) {
  if (kind[0] == 'a' && type->kind != btl_array && type->kind != btl_object &&
      is_unset(item, type->size)) {
    btl_put_word("?");
  } else if (type->kind == btl_array) {
    // A row of characters is part of a grid, and no string.
    put_array(item, type->item->size == 0 ? 0 : type->size / type->item->size, type->item);
  } else {
    btl_put(item, type);
  }
}

static void put_items(const char* kind, const char* first, size_t count, size_t length,
                      const BtlType* item) {
  const int opened = btl_open();
  if (opened < 0) return;
  // A row of numbers is looked up whole, which is much quicker than item by item.
  const uint64_t tag = tag_of(kind, length) + 16 * item->size + item->kind;
  Entry* row = is_number(item) ? entry_for(tag, first, count * item->size) : NULL;
  if (row != NULL && row->number != no_value) {
    --stack.depth;
    push(row->number);
    return;
  }
  for (size_t i = 0; i < count; ++i) put_item(kind, first + i * item->size, item);
  btl_close(opened, kind, length);
  if (row != NULL) row->number = stack.numbers[opened];
}

void btl_put_list(const void* first, size_t length, const BtlType* item) {
  const size_t kept = btl_kept(length, !is_number(item));
  put_items("list", (const char*)first + (length - kept) * item->size, kept, length, item);
}

static size_t length_of_string(const char* first, size_t room) {
  size_t length = 0;
  while (length < room && first[length] != 0 && (unsigned char)first[length] != unset_byte)
    ++length;
  return length;
}

static void put_block(const char* first, size_t size, const BtlType* item) {
  if (item->kind == btl_character) {
    btl_put_text(first, length_of_string(first, smaller(size, limit(most_items + 1))));
  } else {
    put_array(first, item->size == 0 ? 0 : size / item->size, item);
  }
}

void btl_abandon_reading(void) {
  if (stack.if_unreadable != NULL) longjmp(*stack.if_unreadable, 1);
}

/// It is most often a literal, but may point anywhere.
static void put_unknown_string(const char* first) {
  jmp_buf here;
  if (setjmp(here) == 0) {
    stack.if_unreadable = &here;
    put_characters("string", first, length_of_string(first, limit(most_items + 1)));
  } else {
    btl_put_word("<pointer>");
  }
  stack.if_unreadable = NULL;
}

static void put_pointer(const char* first, const BtlType* item) {
  const size_t size = btl_bytes_from(first);
  if (first == NULL) {
    btl_put_word("None");
  } else if (size == 0 && item->kind == btl_character) {
    put_unknown_string(first);
  } else if (size == 0 || size < item->size) {
    btl_put_word("<pointer>");
  } else if (item->kind == btl_object && size < 2 * item->size) {
    item->read(first);
  } else {
    put_block(first, size, item);
  }
}

void btl_put(const void* value, const BtlType* type) {
  if (type->kind == btl_unknown || (type->item != NULL && type->item->kind == btl_unknown)) {
    push(no_value);
  } else if (type->kind == btl_object) {
    type->read(value);
  } else if (type->item == NULL) {
    put_number(value, type);
  } else if (type->kind == btl_array) {
    put_block(value, type->size, type->item);
  } else {
    put_pointer(*(const char* const*)value, type->item);
  }
}
