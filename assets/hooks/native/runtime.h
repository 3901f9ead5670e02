// What the three files of the runtime share.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "hooks.h"

/// Every byte of an array that has no value yet.
enum { unset_byte = 0xfe };

/// One lock guards the log, the numbers of the values and the list of blocks.
void btl_lock(void);
void btl_unlock(void);
/// The lock must be held.
void btl_write(const char* head, const int* numbers, size_t count);
_Noreturn void btl_end(const char* reason, const char* details);

/// Hands over the numbers of the values that this thread has put.
const int* btl_take_values(size_t* count);
void btl_lift_limits(void);
/// For the handler of a crash. It does not return if the runtime itself was following a pointer.
void btl_abandon_reading(void);

/// How many bytes of its block lie from the address on. It is 0 if the block is unknown.
size_t btl_bytes_from(const void* address);
