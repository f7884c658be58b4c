# A program that reads and writes binary files. mirror/README.md is the task.
version: 1
name: mirror
title: Mirror a picture
model: mirror/model
examples: mirror/examples
programs:
  mirror:
    points: 100
    leaks: fault
    cases:
      - args: [small.grey, out.grey]
        files_from: mirror/pictures
        writes_from: mirror/small-mirrored
      - {args: [dot.grey, copy.grey], files_from: mirror/pictures}
      - {args: [wide.grey, out.grey], files_from: mirror/pictures}
      - {args: [other.dat, out.grey], files_from: mirror/pictures}
      - {args: [short.grey, out.grey], files_from: mirror/pictures}
      - {args: [absent.grey, out.grey], files_from: mirror/pictures}
      - {args: [small.grey], files_from: mirror/pictures}
      - {args: [tall.grey, turned.grey], files_from: mirror/hidden-pictures, hidden: true}
      - {args: [black.grey, out.grey], files_from: mirror/hidden-pictures, hidden: true}
      - {args: [black.grey, out.grey, more], files_from: mirror/hidden-pictures, hidden: true}
