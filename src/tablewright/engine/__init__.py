"""State, commands, procedures and views, for any game. Nothing here names one."""
