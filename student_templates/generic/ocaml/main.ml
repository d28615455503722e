let rec read_lines earlier =
  match read_line () with
  | line -> read_lines (line :: earlier)
  | exception End_of_file -> List.rev earlier

let solve (lines : string list) : unit =
  (* TODO: work out the answer from the lines, and show it with print_endline. *)
  ignore lines

let () = solve (read_lines [])
