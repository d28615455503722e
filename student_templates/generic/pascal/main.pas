program Main;

{$mode objfpc}{$H+}

var
  Line: string;

begin
  while not Eof do
  begin
    ReadLn(Line);
    { TODO: use each line of the input, and show the answer with WriteLn. }
  end;
end.
