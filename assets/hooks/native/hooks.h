// What a rewritten C or C++ program calls as it runs. app/recorders/log/log.hpp describes the
// log that these write. It includes nothing, so that the program sees only the names it asked for.
#pragma once

#ifdef __cplusplus
extern "C" {
#endif

typedef __SIZE_TYPE__ BtlSize;

typedef enum {
  btl_unknown,
  btl_boolean,
  btl_character,
  btl_signed,
  btl_unsigned,
  btl_real,
  btl_array,
  btl_pointer,
  btl_object
} BtlKind;

/// How to read a value.
typedef struct BtlType {
  BtlKind kind;
  BtlSize size;
  const struct BtlType* item;  ///< What an array holds, or a pointer points to.
  void (*read)(const void*);   ///< It puts an object.
} BtlType;

// Each of these says whether its event is wanted. If so, put its values and call `btl_note`.

int btl_enter(int function, int is_recursive);
int btl_leave(int function);
int btl_on(int statement, int priority);
int btl_give(void);
int btl_saw(int term, int priority);
int btl_hold(int statement);
int btl_store(int statement);
int btl_answer(void);
int btl_note(void);

int btl_test(int statement, int priority, int outcome);
/// An exception is ending the current call.
void btl_fail(void);
void btl_no_return(int function);
void btl_out_of_range(const char* name, long long index, long long length);

// Each of these puts one value.

void btl_put(const void* value, const BtlType* type);
void btl_put_list(const void* first, BtlSize length, const BtlType* item);
void btl_put_text(const char* first, BtlSize length);
void btl_put_word(const char* word);
/// Begins a collection, whose items are put next. It gives -1 if there is no room for them.
int btl_open(void);
void btl_close(int opened, const char* kind, BtlSize length);
/// How many items to put of a collection.
BtlSize btl_kept(BtlSize length, int has_rows);

// A pointer does not know how many items it points to, so the blocks of memory are listed.

/// It gives null if the block is known already.
const void* btl_know(const void* first, BtlSize size);
void btl_forget(const void* address);
void btl_forget_at_exit(const void** address);
/// Marks memory as having no value yet.
void btl_unset(void* first, BtlSize size);
long long btl_index(const char* name, const void* first, BtlSize item_size, long long index);
void* btl_malloc(BtlSize size);
void* btl_calloc(BtlSize count, BtlSize size);
void* btl_realloc(void* block, BtlSize size);
void btl_free(void* block);

#ifdef __cplusplus
}
#else

// clang-format off
#define BTL_KIND(x)                                                                       \
  _Generic((x), _Bool: btl_boolean, char: btl_character, signed char: btl_signed,         \
           short: btl_signed, int: btl_signed, long: btl_signed, long long: btl_signed,   \
           unsigned char: btl_unsigned, unsigned short: btl_unsigned,                     \
           unsigned: btl_unsigned, unsigned long: btl_unsigned,                           \
           unsigned long long: btl_unsigned, float: btl_real, double: btl_real,           \
           long double: btl_real, default: btl_unknown)
// clang-format on
#define BTL_IS_POINTER(x) __builtin_types_compatible_p(__typeof__(x), __typeof__(&(x)[0]))
#define BTL_NUMBER(x) (&(BtlType){BTL_KIND(x), sizeof(x), 0, 0})
#define BTL_STRUCT(x, read) (&(BtlType){btl_object, sizeof(x), 0, read})
#define BTL_ITEMS(x, item) \
  (&(BtlType){BTL_IS_POINTER(x) ? btl_pointer : btl_array, sizeof(x), item, 0})
#define BTL_INDEX(x, ...) btl_index(#x, x, sizeof((x)[0]), (__VA_ARGS__))
#define BTL_PASS(is_wanted, ...)                                           \
  ({                                                                       \
    __auto_type btl_value = ((void)0, (__VA_ARGS__));                      \
    if (is_wanted) btl_put(&btl_value, BTL_NUMBER(btl_value)), btl_note(); \
    btl_value;                                                             \
  })
#define BTL_SAW(term, priority, ...) BTL_PASS(btl_saw(term, priority), __VA_ARGS__)
#define BTL_NOTHING (&(BtlType){btl_unknown, 0, 0, 0})

#endif
