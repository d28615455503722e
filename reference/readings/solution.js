// Questions about a list of temperatures.

function warmest(readings) {
  let best = readings[0];
  for (const reading of readings) {
    if (reading > best) {
      best = reading;
    }
  }
  return best;
}

function average(readings) {
  let total = 0;
  for (const reading of readings) {
    total += reading;
  }
  return total / readings.length;
}

function countAbove(readings, limit) {
  let count = 0;
  for (const reading of readings) {
    if (reading > limit) {
      count++;
    }
  }
  return count;
}

function changes(readings) {
  const days = readings.length;
  const rises = [];
  for (let day = 1; day < days; day++) {
    rises.push(readings[day] - readings[day - 1]);
  }
  return rises;
}
