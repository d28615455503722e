#include <algorithm>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>
#define int long long
using namespace std;

double mean(const double xs[], int n) {
  if (n == 0) throw invalid_argument("empty");
  double sum = 0;
  for (int i = 0; i < n; i++) sum += xs[i];
  return sum / n;
}
template <class T> vector<T> topK(vector<T> xs, int k) {
  sort(xs.rbegin(), xs.rend());
  if (xs.size() > k) xs.resize(k);
  return xs;
}
string join_up(const vector<string> &words, char glue = ' ') { return words[0] + glue + words[1]; }
namespace mine { bool isEven(int n) { return n % 2 == 0; } }
void double_(vector<int> &xs) { for (int &x : xs) x *= 2; }
struct Solution {
  map<int, int> tally(vector<vector<int>> &rows) {
    map<int, int> counts;
    for (auto &row : rows) for (int x : row) counts[x]++;
    return counts;
  }
};
pair<int, int> ends(map<string, int> ages) { return {ages["b"], ages["a"]}; }
class Purse {
 public:
  int money;
  int balance() const;
};
int Purse::balance() const { return money; }
class Account : public Purse {
  Account(int start) { money = start; }
  void pay(Account &other, int amount) { money -= amount; other.money += amount; }
};
signed main() { return 3; }
