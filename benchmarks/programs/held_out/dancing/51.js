const rl = require('readline').createInterface({ input: process.stdin });

rl.on('line', (text) => {
  text = text.trim();
  if (!text) return;
  const s = text.split(' ')[0];
  const p = text[text.length - 1];
  if (p === 'K') {
    console.log(Number(s) === 1 ? '1' : '4');
  } else if (p === 'N') {
    console.log('2');
  } else {
    console.log(s);
  }
});
