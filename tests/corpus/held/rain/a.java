import java.util.*;

public class Main {
	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int N = sc.nextInt();
		int M = sc.nextInt();
		int[][] map = new int[N][N];
		for(int i=0;i<N;i++)
			for(int j=0;j<N;j++)
				map[i][j] = sc.nextInt();

		int[] dr = {0,0,-1,-1,-1,0,1,1,1};
		int[] dc = {0,-1,-1,0,1,1,1,0,-1};
		boolean[][] cloud = new boolean[N][N];
		cloud[N-1][0] = cloud[N-1][1] = true;
		cloud[N-2][0] = cloud[N-2][1] = true;

		while(M-- > 0) {
			int d = sc.nextInt();
			int s = sc.nextInt() % N;
			boolean[][] next = new boolean[N][N];
			//1,2. 이동 + 비
			for(int i=0;i<N;i++) {
				for(int j=0;j<N;j++) {
					if(!cloud[i][j]) continue;
					int r = (i + dr[d]*s + N) % N;
					int c = (j + dc[d]*s + N) % N;
					next[r][c] = true;
					map[r][c]++;
					cloud[i][j] = false;
				}
			}
			//4. 대각선
			for(int i=0;i<N;i++) {
				for(int j=0;j<N;j++) {
					if(next[i][j]) {
						for(int k=2;k<=8;k+=2) {
							int r = i+dr[k], c = j+dc[k];
							if(r<0 || c<0 || r>=N || c>=N) continue;
							if(map[r][c]>0) map[i][j]++;
						}
					}
				}
			}
			//5. 구름 생성
			for(int i=0;i<N;i++) {
				for(int j=0;j<N;j++) {
					if(!next[i][j] && map[i][j]>=2) {
						map[i][j] -= 2; cloud[i][j] = true;
					}
				}
			}
		}

		int sum = 0;
		for(int i=0;i<N;i++) for(int j=0;j<N;j++) sum += map[i][j];
		System.out.println(sum);
		sc.close();
	}
}
