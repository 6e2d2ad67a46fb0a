name: Rooms
