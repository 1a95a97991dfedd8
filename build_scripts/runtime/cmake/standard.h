// Precompiled everywhere: the standard library, and the instances of it that most files need.
#pragma once

#include <algorithm>
#include <chrono>
#include <cmath>
#include <deque>
#include <filesystem>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <numeric>
#include <optional>
#include <queue>
#include <set>
#include <sstream>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

// Never called. What these use is instantiated once, with the header, and not in every file.
namespace onnx_bisect {

template <typename List>
void use_list(List list, typename List::value_type item) {
  List sized(1), filled(1, item), listed{item}, copied(list), moved(std::move(list));
  list = listed;
  list = std::move(copied);
  list = {item};
  list.push_back(item);
  list.push_back(std::move(item));
  list.emplace_back(item);
  list.reserve(1);
  list.resize(1);
  list.insert(list.end(), item);
  list.insert(list.end(), sized.begin(), sized.end());
  list.erase(std::find(list.begin(), list.end(), list.at(0)));
  list.clear();
}

template <typename Set>
void use_set(Set set, typename Set::value_type item) {
  Set listed{item}, copied(set), moved(std::move(set));
  set.insert(item);
  set.insert(std::move(item));
  if (set.count(item) && set.find(item) != set.end()) set.erase(item);
}

template <typename Map>
void use_map(Map map, typename Map::key_type key) {
  Map listed{{key, map.at(key)}}, copied(map), moved(std::move(map));
  map.insert({key, map[key]});
  if (map.count(key) && map.find(key) != map.end()) map.erase(key);
}

inline void use_standard_library() {
  use_list<std::vector<int>>({}, {});
  use_list<std::vector<int64_t>>({}, {});
  use_list<std::vector<size_t>>({}, {});
  use_list<std::vector<float>>({}, {});
  use_list<std::vector<std::string>>({}, {});
  use_set<std::unordered_set<std::string>>({}, {});
  use_map<std::unordered_map<std::string, int>>({}, {});
  use_map<std::unordered_map<std::string, std::string>>({}, {});
}

}  // namespace onnx_bisect
