// GNU's header of all headers, for a compiler that lacks it.
#pragma once

#include <cassert>
#include <cctype>
#include <cfloat>
#include <climits>
#include <cmath>
#include <cstdarg>
#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <algorithm>
#include <bitset>
#include <complex>
#include <deque>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#if __cplusplus >= 201103L
#include <array>
#include <chrono>
#include <cinttypes>
#include <cstdint>
#include <forward_list>
#include <random>
#include <tuple>
#include <type_traits>
#include <unordered_map>
#include <unordered_set>
#endif

#if __cplusplus >= 201703L
#include <optional>
#include <string_view>
#include <variant>
#endif

#if __cplusplus >= 202002L
#include <bit>
#include <compare>
#include <concepts>
#include <ranges>
#include <span>
#endif

// Two of GNU's own functions. libc++ has a __gcd, but only for unsigned numbers.
#ifdef _LIBCPP_VERSION
namespace std {
template <class Number> Number magicboard_gcd(Number a, Number b) { return b ? magicboard_gcd(b, Number(a % b)) : a; }
inline int __lg(unsigned long long n) { return 63 - __builtin_clzll(n); }
}
#define __gcd magicboard_gcd
#endif
