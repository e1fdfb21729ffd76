{ A right solution of "Fool's Game", as a pupil might write it in Pascal. The tests break it in several ways. }
program fool;

type
  cards = set of 1..12;

var
  n, m, i: integer;
  trump: char;
  rank: array[1..12] of integer;
  suit: array[1..12] of char;
  known: array[0..531440] of byte;

function next: char;
var c: char;
begin
  repeat read(c) until c > ' ';
  next := c
end;

function count(s: cards): integer;
var i: integer;
begin
  result := 0;
  for i in s do inc(result)
end;

function beats(a, b: integer): boolean;
begin
  if suit[a] = suit[b] then beats := rank[a] > rank[b] else beats := suit[a] = trump
end;

function cost(a: integer): integer;
begin
  cost := rank[a] + 10 * ord(suit[a] = trump)
end;

function cheapest(s: cards): cards;
var i, best: integer;
begin
  best := 0;
  for i in s do if (best = 0) or (cost(i) < cost(best)) then best := i;
  if best = 0 then cheapest := [] else cheapest := [best]
end;

function fitting(hand, table: cards): cards;
var i, j: integer;
begin
  result := [];
  for i in hand do for j in table do if rank[i] = rank[j] then result := result + [i]
end;

function leads(a, d: cards): boolean; forward;

function takes(a, d, spare: cards; room: integer): boolean;
var i: integer; rest: cards;
begin
  if leads(a, d) then exit(true);
  rest := spare;
  if room > 0 then for i in spare do begin
    rest := rest - [i];
    if takes(a - [i], d + [i], rest, room - 1) then exit(true)
  end;
  takes := false
end;

function attacks(a, d, table: cards; card: integer): boolean;
var i, j: integer; covers: cards; wins: boolean;
begin
  a := a - [card];
  table := table + [card];
  covers := [];
  for i in d do if beats(i, card) then covers := covers + [i];
  for i in covers do begin
    if d = [i] then wins := a = []
    else begin
      wins := not leads(d - [i], a);
      for j in fitting(a, table + [i]) do wins := wins or attacks(a, d - [i], table + [i], j)
    end;
    if not wins then exit(false)
  end;
  attacks := takes(a, d + table, fitting(a, table), count(d) - 1)
end;

function leads(a, d: cards): boolean;
var i, key: integer;
begin
  if (a = []) or (d = []) then exit(a = []);
  key := 0;
  for i := 1 to 12 do key := 3 * key + ord(i in a) + 2 * ord(i in d);
  if known[key] = 0 then begin
    known[key] := 1;
    for i in a do if (known[key] = 1) and attacks(a, d, [], i) then known[key] := 2
  end;
  leads := known[key] = 2
end;

begin
  read(n, m);
  trump := next;
  for i := 1 to n + m do begin
    rank[i] := pos(next, '6789TJQKA');
    suit[i] := next
  end;
  if leads([1..n], [n + 1..n + m]) then writeln('FIRST') else writeln('SECOND')
end.
