# An assignment in C++. playlist/README.md is the task.
version: 1
name: playlist
title: A playlist
model: playlist/model
examples: playlist/examples
programs:
  playlist:
    points: 100
    sources: [playlist.cpp]
    constraints: {globals: none}
    cases:
      - input: [0]
      - input: [1, Rain, 59]
      - input: [2, Long Way Home, 245, Blue, 180]
      - input: [3, Echo, 61, Echo, 61, Last Call, 1290]
      - {input: [4, One, 100, Two of Us, 200, Two of Us, 201, Two of Us, 7], hidden: true}
      - name: printing a song
        code: |
          Song song;
          song.title = "Tide";
          song.seconds = 125;
          cout << song << "\n";
      - name: repeats in a row
        code: |
          vector<Song> songs;
          for (string title : {"A", "B", "B", "A", "A"}) add(songs, title, 10);
          cout << songs.size() << " " << repeats(songs) << "\n";
