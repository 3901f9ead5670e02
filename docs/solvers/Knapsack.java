// Knapsack by branch and bound, with the print lines that `backtrack check` reads.
//
//   java Knapsack.java 10 6:66,5:50,5:50 | backtrack check knapsack 6:66,5:50,5:50 --capacity 10 -
import java.util.Arrays;

public class Knapsack {
  record Item(int weight, int value) {}

  private final Item[] items;
  private int best = 0;

  Knapsack(Item[] items) {
    this.items = items;
  }

  /** No sack can gain more than all the items that are left. */
  int bound(int next) {
    return Arrays.stream(items, next, items.length).mapToInt(Item::value).sum();
  }

  void solve(int next, int room, int value) {
    if (next == items.length) {
      if (value > best) {
        best = value;
        System.out.println("solution");
      }
      return;
    }
    if (value + bound(next) <= best) return;
    for (int take = 1; take >= 0; take--) {
      if (take * items[next].weight() > room) continue;
      System.out.println("choose " + next + " " + take);
      solve(next + 1, room - take * items[next].weight(), value + take * items[next].value());
      System.out.println("unchoose");
    }
  }

  public static void main(String[] arguments) {
    Item[] items = Arrays.stream(arguments[1].split(","))
        .map(text -> text.split(":"))
        .map(pair -> new Item(Integer.parseInt(pair[0]), Integer.parseInt(pair[1])))
        .toArray(Item[]::new);
    Knapsack knapsack = new Knapsack(items);
    knapsack.solve(0, Integer.parseInt(arguments[0]), 0);
    System.out.println("The best value is " + knapsack.best);
  }
}
