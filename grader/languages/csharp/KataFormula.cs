// What probes call. See explain/source/search/probes.py and formulas.py.
using System;
using System.Collections.Generic;
using System.Linq;

public static class KataFormula {
  const int MostSites = 64, MostVisits = 32, Prime = 1000003, LongText = 1000;
  const int Constant = 0, Term = 1, Own = 2;
  static readonly Dictionary<int, int> visits = new();
  static readonly Stack<double[]> frames = new();
  static int[] words;

  // The first term only lets a probe put a comma before each of the others.
  public static int Enter(int site, params Func<object>[] terms) {
    if (KataMutants.words != words) {
      words = KataMutants.words;
      visits.Clear();
      frames.Clear();
    }
    if (words[0] >= 0) {
      bool IsTerm(int n) => n > 0 && n % 2 == 0 && words[n - 1] == Term;
      frames.Push(words.Select((word, n) => IsTerm(n) ? Number(Read(terms[word + 1])) : 0).ToArray());
    } else if ((visits[site] = visits.GetValueOrDefault(site) + 1) <= MostVisits) {
      KataMutants.note(site + string.Concat(terms.Skip(1).Select(each => Written(Read(each)))) + "\n");
    }
    return site;
  }

  public static T At<T>(int site, T value) {
    if (words[0] < 0 && visits.GetValueOrDefault(site - site % MostSites) <= MostVisits)
      KataMutants.note(-site + Written(value) + "\n");
    if (words[0] != site || !frames.TryPop(out var terms) || !"bif".Contains(Kind(value))) return value;
    var stack = new Stack<double>();
    for (int n = 1; n < words.Length; n += 2) {
      int what = words[n], number = words[n + 1];
      if (what > Own) stack.Push(Apply(number, b: stack.Pop(), a: stack.Pop()));
      else stack.Push(what == Constant ? number : what == Term ? terms[n + 1] : Number(value));
    }
    double result = Kind(value) == 'i' ? Math.Truncate(stack.Pop()) : stack.Pop();
    return (T) Convert.ChangeType(result, value.GetType());
  }

  static object Read(Func<object> term) {
    try {
      return term();
    } catch (SystemException) {
      return null;
    }
  }

  static char Kind(object value) => value switch {
    bool => 'b', int or long or short or uint or ulong => 'i', float or double or decimal => 'f',
    string or char => 's', null => '-', _ => 'o',
  };

  static double Number(object value) => Kind(value) switch {
    's' => value.ToString().Take(LongText).Aggregate(0L, (code, each) => (code * 131 + each) % Prime),
    '-' or 'o' => 0,
    _ => Convert.ToDouble(value),
  };

  static string Written(object value) => FormattableString.Invariant($" {Kind(value)}{Number(value)}");

  static double Apply(int name, double a, double b) => name switch {
    0 => a + b, 1 => a - b, 2 => a * b, 3 => b == 0 ? 0 : a / b,
    4 => b == 0 ? 0 : Math.Floor(a / b), 5 => b == 0 ? 0 : a - b * Math.Floor(a / b),
    6 => Math.Min(a, b), 7 => Math.Max(a, b),
    _ => Holds(name, a, b) ? 1 : 0,
  };

  static bool Holds(int name, double a, double b) => name switch {
    8 => a < b, 9 => a <= b, 10 => a > b, 11 => a >= b, 12 => a == b, 13 => a != b,
    14 => a != 0 && b != 0, _ => a != 0 || b != 0,
  };
}
