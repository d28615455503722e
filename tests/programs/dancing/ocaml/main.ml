let fewest_teams size piece =
  match piece with
  | 'K' -> if size = 1 then 1 else 4
  | 'N' -> if size <= 2 then 1 else 2
  | _ -> size

let rec answer_all () =
  match Scanf.scanf " %d %c" fewest_teams with
  | teams ->
      Printf.printf "%d\n" teams;
      answer_all ()
  | exception End_of_file -> ()

let () = answer_all ()
