#include <algorithm>
#include <iomanip>
#include <iostream>
#include <vector>

void load(std::vector<int>& data) {
  int item;
  while (std::cin >> item) {
    data.push_back(item);
  }
}

void count_rises(const std::vector<int>& data, int& answer) {
  answer = 0;
  for (std::size_t i = 0; i < data.size() - 1; ++i) {
    if (data.at(i) < data.at(i + 1)) {
      ++answer;
    }
  }
}

double mean_of(const std::vector<int>& data) {
  double acc = 0.0;
  for (auto d : data) acc += d;
  return acc / data.size();
}

double median_of(const std::vector<int>& data) {
  auto mid = data.size() / 2;
  if (data.size() % 2 != 0) return data.at(mid);
  return (data.at(mid - 1) + data.at(mid)) / 2.0;
}

int main() {
  std::vector<int> data;
  int rises;
  load(data);
  count_rises(data, rises);
  std::sort(data.begin(), data.end());

  std::cout << "Count: " << data.size() << std::endl;
  if (data.empty()) {
    std::cout << "No data." << std::endl;
    return 0;
  }
  std::cout << std::fixed << std::setprecision(2)
            << "Min: " << data.front() << std::endl
            << "Max: " << data.back() << std::endl
            << "Mean: " << mean_of(data) << std::endl
            << "Median: " << median_of(data) << std::endl
            << "Rises: " << rises << std::endl
            << "Sorted:";
  for (auto d : data) std::cout << ' ' << d;
  std::cout << std::endl;
  return 0;
}
