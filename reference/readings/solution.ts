// Questions about a list of temperatures.

function warmest(readings: number[]): number {
  let best = readings[0];
  for (const reading of readings) {
    if (reading > best) {
      best = reading;
    }
  }
  return best;
}

function average(readings: number[]): number {
  let total = 0;
  for (const reading of readings) {
    total += reading;
  }
  return total / readings.length;
}

function countAbove(readings: number[], limit: number): number {
  let count = 0;
  for (const reading of readings) {
    if (reading > limit) {
      count++;
    }
  }
  return count;
}

function changes(readings: number[]): number[] {
  const days = readings.length;
  const rises: number[] = [];
  for (let day = 1; day < days; day++) {
    rises.push(readings[day] - readings[day - 1]);
  }
  return rises;
}
