<project version="4" />
