name: Meetings
