package __recorder__;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Numbers each distinct value, so that the log holds only what changes. No code of the program's
 * own is run for this, not even a toString.
 */
final class Values {
  static final int NO_VALUE = -1;
  private static final int MOST_ITEMS = 100;
  private static final int MOST_ROWS = 32;
  private static final int LATEST_ITEMS = 12; // What is kept of a longer collection.
  private static final int DEEPEST = 3;
  private static final int MOST_COLLECTIONS = 600; // In one variable.
  private static final int MOST_IN_ANSWER = 1 << 20;

  /** It equals another if its parts do, and compares arrays by their items. */
  private static final class Key {
    private final Object[] parts;

    Key(Object... parts) { this.parts = parts; }

    @Override
    public boolean equals(Object other) {
      return other instanceof Key && Arrays.deepEquals(parts, ((Key) other).parts);
    }

    @Override
    public int hashCode() {
      return Arrays.deepHashCode(parts);
    }
  }

  private final Consumer<String> log;
  private final Map<Object, Integer> numbers = new HashMap<>();
  private final Map<Class<?>, List<Field>> fields = new HashMap<>();
  private int count = 0;
  private int collections = 0;
  private boolean hasNoLimits = false;

  Values(Consumer<String> log) { this.log = log; }

  void liftLimits() { hasNoLimits = true; }

  static boolean isCollection(Object value) {
    return value instanceof Collection || value instanceof Map || value instanceof StringBuilder
        || (value != null && value.getClass().isArray());
  }

  int number(Object value) {
    collections = 0;
    try {
      return number(value, 0);
    } catch (RuntimeException error) { // A view of a list fails once that list has changed.
      return NO_VALUE;
    }
  }

  int word(String text) { return define("atom", 0, text); }

  private int number(Object value, int depth) {
    if (value == null)
      return word("None");
    if (value instanceof Integer || value instanceof Boolean || value instanceof Character
        || value instanceof Long || value instanceof String) {
      Integer known = numbers.get(value);
      if (known == null)
        numbers.put(value, known = atom(value));
      return known;
    }
    if (value instanceof Enum)
      return word(((Enum<?>) value).name());
    boolean isLibrary = value.getClass().getClassLoader() == null;
    if (isLibrary && value instanceof CharSequence)
      return characters("text", value.toString());
    if (isLibrary && (value instanceof Number || value.getClass().getName().endsWith("Boolean")))
      return atom(value);
    boolean isFull = depth >= DEEPEST || ++collections > MOST_COLLECTIONS;
    if (hasNoLimits ? depth >= 2 * DEEPEST : isFull)
      return word("<...>");
    if (value.getClass().isArray())
      return array(value, depth);
    return isLibrary ? libraryObject(value, depth) : object(value, depth);
  }

  private int atom(Object value) {
    String text = value.toString();
    if (value instanceof String)
      return characters("string", text);
    if (value instanceof Character)
      return characters("char", text);
    if (text.equals("true") || text.equals("false"))
      return word(text.equals("true") ? "True" : "False");
    return word(text.length() > limit(MOST_ITEMS) ? "<" + text.length() + " digits>" : text);
  }

  private int limit(int usual) { return hasNoLimits ? MOST_IN_ANSWER : usual; }

  private int define(String kind, int length, Object content) {
    Key key = new Key(kind, length, content);
    Integer known = numbers.get(key);
    if (known != null)
      return known;
    StringBuilder line = new StringBuilder(kind).append(' ');
    if (content instanceof int[]) {
      line.append(length);
      for (int item : (int[]) content) line.append(' ').append(item);
    } else {
      line.append(content);
    }
    log.accept(line.toString());
    numbers.put(key, count);
    return count++;
  }

  private int characters(String kind, String text) {
    int kept = Math.min(text.length(), limit(MOST_ITEMS));
    byte[] bytes = text.substring(0, kept).getBytes(StandardCharsets.UTF_8);
    int[] codes = new int[bytes.length];
    for (int i = 0; i < codes.length; i++) codes[i] = bytes[i] & 0xff;
    return define(kind, codes.length + text.length() - kept, codes);
  }

  private int collection(String kind, int length, Object[] items, int depth) {
    int[] parts = new int[items.length];
    for (int i = 0; i < parts.length; i++) parts[i] = number(items[i], depth + 1);
    return define(kind, length, parts);
  }

  /** Only an array has room to spare. If it has none and is too long, it keeps its end. */
  private int array(Object array, int depth) {
    Class<?> itemType = array.getClass().getComponentType();
    int length = Array.getLength(array);
    int kept = Math.min(length, limit(itemType.isArray() ? MOST_ROWS : MOST_ITEMS));
    boolean isSpare = kept == length || !itemType.isPrimitive()
        || Array.get(array, kept).equals(Array.get(array, length - 1));
    if (!isSpare)
      kept = LATEST_ITEMS;
    Object part = Array.newInstance(itemType, kept);
    System.arraycopy(array, isSpare ? 0 : length - kept, part, 0, kept);
    String kind = isSpare ? "array" : "list";
    if (!itemType.isPrimitive())
      return collection(kind, length, (Object[]) part, depth);
    // A row of numbers is looked up whole, which is much quicker than item by item.
    Key key = new Key(part, length);
    Integer known = numbers.get(key);
    if (known != null)
      return known;
    Object[] items = new Object[kept];
    for (int i = 0; i < kept; i++) items[i] = Array.get(part, i);
    numbers.put(key, known = collection(kind, length, items, depth));
    return known;
  }

  private int libraryObject(Object value, int depth) {
    if (value instanceof Map.Entry) {
      Map.Entry<?, ?> entry = (Map.Entry<?, ?>) value;
      return collection("tuple", 2, new Object[] {entry.getKey(), entry.getValue()}, depth);
    }
    if (value instanceof BitSet) {
      BitSet bits = (BitSet) value;
      Object[] members = bits.stream().limit(kept(bits.cardinality(), null)).boxed().toArray();
      return collection("set", bits.cardinality(), members, depth);
    }
    if (value instanceof Map)
      return map((Map<?, ?>) value, depth);
    if (!(value instanceof Collection))
      return object(value, depth);
    Collection<?> items = (Collection<?>) value;
    return collection(items instanceof Set ? "set" : "list", items.size(), keptItems(items), depth);
  }

  private int kept(int length, Object sample) {
    return length <= limit(isCollection(sample) ? MOST_ROWS : MOST_ITEMS) ? length : LATEST_ITEMS;
  }

  private Object[] keptItems(Collection<?> items) {
    int length = items.size();
    int kept = kept(length, length == 0 ? null : items.iterator().next());
    if (kept == length)
      return items.toArray();
    if (items instanceof List)
      return ((List<?>) items).subList(length - kept, length).toArray();
    Object[] some = new Object[kept];
    Iterator<?> next =
        items instanceof Deque ? ((Deque<?>) items).descendingIterator() : items.iterator();
    while (kept > 0) some[--kept] = next.next();
    return some;
  }

  private int map(Map<?, ?> map, int depth) {
    Object[] parts = new Object[2 * kept(map.size(), null)];
    Iterator<? extends Map.Entry<?, ?>> entries = map.entrySet().iterator();
    for (int i = 0; i < parts.length; i += 2) {
      Map.Entry<?, ?> entry = entries.next();
      parts[i] = entry.getKey();
      parts[i + 1] = entry.getValue();
    }
    return collection("dict", map.size(), parts, depth);
  }

  /** Of a library's class, only the public ones, such as a Point's. */
  private static List<Field> fieldsOf(Class<?> type) {
    List<Field> found =
        type.getSuperclass() == null ? new ArrayList<>() : fieldsOf(type.getSuperclass());
    for (Field field : type.getDeclaredFields()) {
      int modifiers = field.getModifiers();
      boolean isOpen = type.getClassLoader() != null || Modifier.isPublic(modifiers);
      if (isOpen && !Modifier.isStatic(modifiers) && !field.isSynthetic()
          && field.trySetAccessible())
        found.add(field);
    }
    return found;
  }

  private int object(Object value, int depth) {
    Class<?> type = value.getClass();
    List<Field> known = fields.computeIfAbsent(type, Values::fieldsOf);
    if (type.isSynthetic() || (known.isEmpty() && type.getClassLoader() == null))
      return NO_VALUE;
    int[] parts = new int[1 + 2 * known.size()];
    parts[0] = word(type.isAnonymousClass() ? "object" : type.getSimpleName());
    for (int i = 0; i < known.size(); i++) {
      parts[1 + 2 * i] = word(known.get(i).getName());
      try {
        parts[2 + 2 * i] = number(known.get(i).get(value), depth + 1);
      } catch (IllegalAccessException error) {
        parts[2 + 2 * i] = NO_VALUE;
      }
    }
    return define("object", known.size(), parts);
  }
}
