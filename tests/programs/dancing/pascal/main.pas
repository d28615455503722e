program Main;

{$mode objfpc}

function FewestTeams(Size: Integer; Piece: Char): Integer;
begin
  case Piece of
    'K': if Size = 1 then Result := 1 else Result := 4;
    'N': if Size <= 2 then Result := 1 else Result := 2;
  else
    Result := Size;
  end;
end;

var
  Size: Integer;
  Gap, Piece: Char;

begin
  while not Eof do
  begin
    ReadLn(Size, Gap, Piece);
    WriteLn(FewestTeams(Size, Piece));
  end;
end.
