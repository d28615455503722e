const text = require('fs').readFileSync(0, 'utf8');
const result = text.split('\n').filter(l => l.trim()).map(l => {
  const [a, piece] = l.trim().split(/\s+/);
  const s = Number(a);
  const options = {
    K: s === 1 ? 1 : s === 2 ? 4 : Math.ceil(s / 2) ** 2,
    N: s > 2 ? 2 : 1,
    B: s,
    R: s,
  };
  return options[piece];
});
console.log(result.join('\n'));
