// A right solution of "A No-Win Situation", as a pupil might write it. The tests break it in several ways.
const decks = require("fs").readFileSync(0, "utf8").split(/\s+/);

function total(hand) {
  let sum = 0;
  let aces = 0;
  for (const card of hand) {
    sum += card === "A" ? 11 : Number(card) || 10;
    if (card === "A") aces++;
  }
  while (sum > 21 && aces-- > 0) sum -= 10;
  return sum;
}

function canWin(deck) {
  const player = [deck[0], deck[2]];
  for (let next = 4; total(player) <= 21; player.push(deck[next++])) {
    const dealer = [deck[1], deck[3]];
    for (let top = next; total(dealer) < 17; top++) dealer.push(deck[top].toUpperCase());
    if (total(dealer) > 21 || total(player) >= total(dealer)) return true;
  }
  return false;
}

const answers = [];
for (const deck of decks) {
  if (deck === "JOKER") break;
  answers.push(canWin(deck) ? "Yes" : "No");
}
console.log(answers.join("\n"));
