module lab4 {
}
