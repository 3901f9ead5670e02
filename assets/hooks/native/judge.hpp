// What an online judge puts before a `class Solution`.
#pragma once

#include "bits/stdc++.h"

using namespace std;

#ifdef BTL_TREE_NODE
struct TreeNode {
  TreeNode(int value = 0, TreeNode* first = nullptr, TreeNode* second = nullptr)
      : val(value), left(first), right(second) {}

  void btl_fields() const {
    if (const int opened = btl_open(); opened >= 0) {
      btl_put_word("TreeNode");
      btl_put_word("val"), btl::put(val);
      btl_put_word("left"), btl::put(left);
      btl_put_word("right"), btl::put(right);
      btl_close(opened, "object", 3);
    }
  }

  int val;
  TreeNode* left;
  TreeNode* right;
};
#endif

#ifdef BTL_LIST_NODE
struct ListNode {
  ListNode(int value = 0, ListNode* rest = nullptr) : val(value), next(rest) {}

  void btl_fields() const {
    if (const int opened = btl_open(); opened >= 0) {
      btl_put_word("ListNode");
      btl_put_word("val"), btl::put(val);
      btl_put_word("next"), btl::put(next);
      btl_close(opened, "object", 2);
    }
  }

  int val;
  ListNode* next;
};
#endif
