cases:
  - name: two products
    args: [sales.csv, out.txt]
    files: {sales.csv: "a,1\nb,2\n"} # Put in the working folder.
    writes: {out.txt: "total 3\n"} # With no `output`, what is printed does not count.
  - name: other names and no sales
    args: [may.csv, report.txt]
    files: {may.csv: ""}
    writes: {report.txt: "total 0\n"}
  - {name: no arguments, args: [], exit_status: 2}
